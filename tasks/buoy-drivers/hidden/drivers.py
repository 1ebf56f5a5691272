"""Writes the first N drivers: drivers.py N."""
import os
import random
import sys

SENSORS = """salinity PSU 0 42|turbidity NTU 0 400|barometer hPa 850 1090|oxygen umol/kg 0 500|chlorophyll ug/L 0 50
nitrate umol/L 0 60|acidity pH 6 9|humidity % 0 100|rainfall mm/h 0 200|heave m -15 15|pitch deg -60 60|roll deg -60 60
current cm/s 0 300|wind m/s 0 70|irradiance W/m2 0 1500|longwave W/m2 0 700|backscatter 1/km 0 90|carbon uatm 150 900
mooring kN 0 80|bilge mm 0 250|hydrophone dB 60 180|skin degC -3 38|keel degC -3 38|depth dbar 0 120|phosphate umol/L 0 4
silicate umol/L 0 170|methane nmol/L 0 800|visibility km 0 40|ammonium umol/L 0 10|dewpoint degC -40 35
gust m/s 0 90|heading deg 0 360|surge m -10 10|sway m -10 10|ultraviolet W/m2 0 70|hydrocarbon ug/L 0 300|redox mV -900 900""".replace("\n", "|").split("|")
rng = random.Random(3)
os.makedirs("src/drivers")
for index, line in enumerate(SENSORS[: int(sys.argv[1])]):
    name, unit, low, high = line.split()
    low, high, title = int(low), int(high), name.title()
    channel, gain = index % 13, rng.choice((1, 2, 4, 8))
    call = f"adc.readRaw(bus, {channel}, {gain})"
    slope = f"{(high - low) / 4095:.6f}".rstrip("0")
    shape = index % 3
    if name == "irradiance":
        body = f"""  const {{ readRaw: convert }} = adc;
  const dark = adc.readRaw(bus, 13, {gain});
  const counts = Math.max(0, convert(bus, {channel}, {gain}) - dark);"""
    elif shape == 0:
        body = f"  const counts = {call};"
    elif shape == 1:
        body = f"""  // The median of five rejects spikes from wave slap.
  const burst = Array.from({{ length: 5 }}, () => {call});
  const counts = burst.sort((a, b) => a - b)[2];"""
    else:
        body = f"""  const reference = adc.readRaw(bus, 13, 1);
  const counts = ({call} * 2048) / reference;"""
    text = f'''import * as adc from "../adc.js";

/** {title} in {unit}, or null outside the sensor's range. */
export function read{title}(bus: adc.Bus): number | null {{
{body}
  const value = counts * {slope}{"" if low == 0 else f" + {low}" if low > 0 else f" - {-low}"};
  return value >= {low} && value <= {high} ? value : null;
}}
'''
    if len(sys.argv) > 2:
        text += f'''
export const {name}Limits = {{ spike: {(high - low) / rng.choice((8, 10, 20)):g}, flatRuns: {rng.randrange(4, 13)}, warmUpMs: {rng.randrange(2, 40) * 50} }};

/** Flags the newest of a series, oldest first: 1 is good, 3 suspect, 4 bad and 9 missing. */
export function flag{title}(series: readonly (number | null)[]): number {{
  const value = series.at(-1) ?? null;
  if (value === null) return 9;
  const previous = series.at(-2) ?? value;
  if (Math.abs(value - previous) > {name}Limits.spike) return 4;
  const recent = series.slice(-{name}Limits.flatRuns);
  return recent.length === {name}Limits.flatRuns && recent.every((each) => each === value) ? 3 : 1;
}}
'''
        if index % 2 == 0:
            text += f'''
/** Corrects for fouling since the last service, in days. */
export function drift{title}(value: number, days: number): number {{
  return value * (1 + {rng.randrange(11, 99) / 100000:.5f} * Math.min(days, {rng.choice((90, 180, 365))}));
}}
'''
    open(f"src/drivers/{name}.ts", "w").write(text)
