CREATE TABLE lieferant (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
CREATE TABLE artikel (
  id INTEGER PRIMARY KEY,
  ean TEXT,
  name TEXT NOT NULL,
  bestand INTEGER NOT NULL DEFAULT 0,
  lieferant_id INTEGER REFERENCES lieferant (id)
);
