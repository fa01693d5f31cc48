"""The rules of Last Bit Standing, with no Django."""
