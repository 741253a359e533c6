"""Our own drawings of classic's suspects, weapons and rooms. `by_name` says which card gets one."""
