import Chainfall.Mayan.Run
import Chainfall.Puyo.Run
import Chainfall.Theorems
