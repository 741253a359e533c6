"""Makes, reads and judges the draft of an edition, for the editor and the commands alike."""
