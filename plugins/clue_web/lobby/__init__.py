"""Many tables in one process, each set up from a page."""
