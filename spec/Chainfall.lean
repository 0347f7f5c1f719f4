import Chainfall.Puyo.Run
import Chainfall.Theorems
import Chainfall.Mayan.Bound.Sound
import Chainfall.Mayan.Port.Correct
import Chainfall.Mayan.Run
import Chainfall.Mayan.RuleSets
import Chainfall.Mayan.Search.Agreement
