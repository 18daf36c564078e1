"""What a program in the sandbox has in place of an operating system."""
