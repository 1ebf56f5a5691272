SELECT id FROM orders WHERE paid AND total > 10
