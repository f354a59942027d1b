"""Programs that make the trained weights shipped with askfin. Not installed."""
