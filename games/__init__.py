"""Playing games. The rules are pure; services and the API surround them."""
