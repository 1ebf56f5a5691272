OPEN = [
    "Ana 1-0 Dia", "Ben 1-0 Eli", "Cem = Fay",
    "Ana = Ben", "Cem 1-0 Dia", "Fay +- Eli",
    "Ana 1-0 Cem", "Ben = Fay", "Dia 0-1 Eli",
]
QUAD = ["Gus 1-0 Hal", "Ivy = Jo", "Gus = Ivy", "Hal 1-0 Jo", "Gus 0-1 Jo", "Hal 0-1 Ivy"]
