"""The routes for rulings, disputes and precedents."""
