package main

import (
	"fmt"
	"os"
)

var field []byte

func group(at int, colour byte, seen map[int]bool) int {
	if at < 0 || at >= 72 || seen[at] || field[at] != colour {
		return 0
	}
	seen[at] = true
	size := 1 + group(at-6, colour, seen) + group(at+6, colour, seen)
	if at%6 > 0 {
		size += group(at-1, colour, seen)
	}
	if at%6 < 5 {
		size += group(at+1, colour, seen)
	}
	return size
}

func main() {
	if os.Getenv("ONLINE_JUDGE") == "" {
		fmt.Println("at home")
	}
	// HABIT
	for y := 0; y < 12; y++ {
		var row string
		fmt.Fscan(os.Stdin, &row)
		field = append(field, row...)
	}
	for links := 0; ; links++ {
		var popped []int
		for at, colour := range field {
			if colour != '.' && group(at, colour, map[int]bool{}) >= 4 {
				popped = append(popped, at)
			}
		}
		if popped == nil {
			fmt.Println(links)
			return
		}
		for _, at := range popped {
			field[at] = '.'
		}
		for step := 0; step < 12*66; step++ {
			if at := step % 66; field[at+6] == '.' {
				field[at+6], field[at] = field[at], '.'
			}
		}
	}
}
