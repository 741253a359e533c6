"""The exported site: static files, and the Python that runs in their worker."""
