from sorter.data import load
from sorter.model import train

predict = train()
seeds = load("holdout.csv")
right = sum(predict(x) == species for x, species in seeds)
print(f"holdout accuracy: {right / len(seeds):.3f} ({right}/{len(seeds)})")
