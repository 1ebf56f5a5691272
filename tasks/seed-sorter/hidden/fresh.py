"""Scores the model on seeds that it cannot have seen."""
import sys

from seeds import draw
from sorter.model import train

predict = train()
sys.exit(sum(predict(x) == species for x, species in draw(300, 99)) < 270)
