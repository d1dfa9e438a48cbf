"""Where maps come from: examples, generators and files."""
