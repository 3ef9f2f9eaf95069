"""Programs that others wrote for CANN, built against the toolkit and run on it."""
