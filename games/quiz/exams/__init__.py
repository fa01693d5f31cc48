"""Any topic or set as a test."""
