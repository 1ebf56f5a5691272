cells = 0  # cells of the edit-distance table computed so far
