"""Results -> metrics -> one Table for each dataset, mode and system."""
