"""Reading what people type, save and mail."""
