package main

import (
	"bufio"
	"fmt"
	"os"
)

type cell struct{ row, column int }

func main() {
	in := bufio.NewReader(os.Stdin)
	var n, count int
	fmt.Fscan(in, &n, &count)
	apples := map[cell]bool{}
	for ; count > 0; count-- {
		var apple cell
		fmt.Fscan(in, &apple.row, &apple.column)
		apples[apple] = true
	}
	turns := map[int]string{}
	for fmt.Fscan(in, &count); count > 0; count-- {
		var second int
		var side string
		fmt.Fscan(in, &second, &side)
		turns[second] = side
	}
	head, down, right, length := cell{1, 1}, 0, 1, 1
	entered := map[cell]int{head: 0}
	for now := 1; ; now++ {
		head = cell{head.row + down, head.column + right}
		last, seen := entered[head]
		if head.row < 1 || head.row > n || head.column < 1 || head.column > n || seen && now-last < length {
			fmt.Println(now)
			return
		}
		entered[head] = now
		if apples[head] && !seen {
			length++
		}
		if turns[now] == "D" {
			down, right = right, -down
		} else if turns[now] == "L" {
			down, right = -right, down
		}
	}
}
