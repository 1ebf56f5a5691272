import { writeFileSync } from "node:fs";
import { nearestId, points } from "./world.mjs";

const save = (name, rows) => writeFileSync(`bench/${name}.json`, `[\n${rows.map((row) => JSON.stringify(row)).join(",\n")}\n]\n`);
const stations = points(600, 4242, 68).map((p, i) => ({ id: `WS${1000 + i}`, ...p }));
save("stations", stations);
save("cases", points(200, 977, 65).map((p) => ({ ...p, id: nearestId(stations, p) })));
