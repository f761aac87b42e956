"""Teams: members of a league that several people play for, each on their own phone."""
