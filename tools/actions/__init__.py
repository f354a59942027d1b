"""Things that change the world: proposed, approved by a person, then carried out once by code."""
