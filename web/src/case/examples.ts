import type { Puzzle, Rules } from "../engine/types";
import { say } from "../words";

export interface Example {
  name: string;
  text: string;
  /** The rules that it needs. Without them, it suits both of its puzzle's. */
  rules?: Rules;
}

/** The turns of a game that builds three stairs, and sets them off. */
const STAIRS_GAME = `7
  GG 2 up 0 0 0 0 0 0   BB 3 up 0 0 0 0 0 0   GB 2 right 0 0 0 0 0 0   RR 1 up 0 0 0 0 0 1
  RG 1 up 0 0 0 0 0 0   BY 2 right 0 0 0 0 0 0   RY 0 up 0 0 0 0 0 0`;

/** The first of each is shown at the start. */
export const EXAMPLES: Record<Puzzle, Example[]> = {
  puyo: [
    { name: say("case-example-three-links"), text: `${"...... ".repeat(8)}.Y.... .YG... RRYG.. RRYGG.` },
    { name: say("case-example-eleven-links"), text: "...... ...... ...... ...B.. .P.P.. GBBGG. BRPYRP GGBPYP BBYBGG GBRGGR RRBBYR PGGBPR" },
    {
      name: say("case-example-longest-chain"),
      text: "BGYRPY GPRPYG YYYRBP BRBRRB GBYBBP GBRBGP GRPYYG YBYGRB YRPPPR YYRRRP PBBYYR GGGBBR",
    },
    { name: say("case-example-stairs"), rules: "tsu", text: "https://puyonexus.com/chainsim/?chain=47650054765054765554765" },
    {
      name: say("case-example-garbage"),
      rules: "tsu",
      text: ".....P .....O ...O.R ..RRPO ..RPRO ..OROO .OPBOR .RYOPR .OOPYR OYRORY YOBOOY YOPPYO BBRRRR",
    },
    { name: say("case-example-game"), rules: "tsu", text: `${"...... ".repeat(13)}${STAIRS_GAME}` },
  ],
  mayan: [
    { name: say("case-example-three-moves"), text: "3  1 0  2 1 0  2 3 4 0  3 1 0  2 4 3 4 0" },
    { name: say("case-example-cascade"), text: "1  5 0  5 1 3 4 3 3 5 0  3 5 1 5 4 0  3 2 5 4 4 2 1 0  2 2 4 4 2 2 3 0" },
    { name: say("case-example-five-moves"), text: "5  4 1 4 4 5 0  2 1 2 1 2 2 0  1 3 5 2 1 3 0  3 1 5 6 5 6 6 0  0" },
    { name: say("case-example-rules-differ"), text: "2  1 0  1 1 0  0  0  0" },
    { name: say("case-example-long-search"), text: "9  4 3 3 2 2 4 3 0  2 4 3 3 1 1 0  1 3 4 3 2 3 2 0  2 2 1 1 4 3 1 0  2 3 3 3 2 2 3 0" },
  ],
};
