"""What operators do: publish, preview and roll back company data, replay, back up."""
