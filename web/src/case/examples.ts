import type { Puzzle, Rules } from "../engine/types";

export interface Example {
  name: string;
  text: string;
  /** The rules that it needs. Without them, it suits both of its puzzle's. */
  rules?: Rules;
}

/** The first of each is shown at the start. */
export const EXAMPLES: Record<Puzzle, Example[]> = {
  puyo: [
    { name: "Three links", text: `${"...... ".repeat(8)}.Y.... .YG... RRYG.. RRYGG.` },
    { name: "Eleven links", text: "...... ...... ...... ...B.. .P.P.. GBBGG. BRPYRP GGBPYP BBYBGG GBRGGR RRBBYR PGGBPR" },
    {
      name: "The longest chain",
      text: "BGYRPY GPRPYG YYYRBP BRBRRB GBYBBP GBRBGP GRPYYG YBYGRB YRPPPR YYRRRP PBBYYR GGGBBR",
    },
    { name: "Stairs, with score", rules: "tsu", text: "https://puyonexus.com/chainsim/?chain=47650054765054765554765" },
    {
      name: "Garbage",
      rules: "tsu",
      text: ".....P .....O ...O.R ..RRPO ..RPRO ..OROO .OPBOR .RYOPR .OOPYR OYRORY YOBOOY YOPPYO BBRRRR",
    },
  ],
  mayan: [
    { name: "Three moves", text: "3  1 0  2 1 0  2 3 4 0  3 1 0  2 4 3 4 0" },
    { name: "One long cascade", text: "1  5 0  5 1 3 4 3 3 5 0  3 5 1 5 4 0  3 2 5 4 4 2 1 0  2 2 4 4 2 2 3 0" },
    { name: "Five moves", text: "5  4 1 4 4 5 0  2 1 2 1 2 2 0  1 3 5 2 1 3 0  3 1 5 6 5 6 6 0  0" },
    { name: "The rule sets differ", text: "2  1 0  1 1 0  0  0  0" },
    { name: "A long search", text: "9  4 3 3 2 2 4 3 0  2 4 3 3 1 1 0  1 3 4 3 2 3 2 0  2 2 1 1 4 3 1 0  2 3 3 3 2 2 3 0" },
  ],
};
