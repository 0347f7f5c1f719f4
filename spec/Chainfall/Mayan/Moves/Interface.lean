import Chainfall.Mayan.Moves.Commuting
import Chainfall.Mayan.Moves.LastSwaps
import Chainfall.Mayan.Moves.Planes

/-!
# What the printed kernels mean

`Encodes colours B b` says that the bitboard `B` holds the board `b`. These files say, in the rules'
terms, what each kernel gives on such a bitboard.

| file | kernels |
|---|---|
| `Marks` | `occupied`, `merged` |
| `Play` | `swapped`, `fall`, `matched`, `without`, `swapped_and_cleared`, `cascade` |
| `Classify` | `Swaps.classify` |
| `Commuting` | `Swaps.inherited`, `Swaps.covered` |
| `LastSwaps` | `last_swaps_within` |
| `Planes` | `ColourPlanes` |
-/
