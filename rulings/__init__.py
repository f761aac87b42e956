"""What a league has decided about answers: rulings for every table, and precedents."""
