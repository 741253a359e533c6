"""Serves links over HTTP. Nothing outside this folder knows of sockets."""
