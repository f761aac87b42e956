"""What a league has decided about cards and their answers: rulings for every table, and precedents."""
