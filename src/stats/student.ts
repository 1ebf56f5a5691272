import jStat from "jstat";

/** Through the incomplete beta function, which keeps its precision far out in the tail. */
export function tCdf(t: number, df: number): number {
  const tail = jStat.ibeta(df / (df + t * t), df / 2, 0.5) / 2;
  return t > 0 ? 1 - tail : tail;
}

export function tQuantile(p: number, df: number): number {
  return p === 0.5 ? 0 : jStat.studentt.inv(p, df);
}

const criticalValues = new Map<string, number>();

/** The two-sided critical value for a mean over `clusters` clusters. Slices ask for the same few many times. */
export function criticalValue(level: number, clusters: number): number {
  const key = `${level} ${clusters}`;
  const value = criticalValues.get(key) ?? tQuantile((1 + level) / 2, clusters - 1);
  criticalValues.set(key, value);
  return value;
}
