package pgn

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Command returns the argument of the first [%name argument] in the node's
// comments, such as "0.17" for "eval".
func (n *Node) Command(name string) (argument string, ok bool) {
	for _, comment := range n.Comments {
		if start, end, found := findCommand(comment, name); found {
			return strings.TrimSpace(comment[start+len("[%")+len(name) : end-len("]")]), true
		}
	}
	return "", false
}

// SetCommand puts [%name argument] in the node's comments, in place of the
// command of that name if there is one.
func (n *Node) SetCommand(name, argument string) {
	command := "[%" + name + " " + argument + "]"
	for i, comment := range n.Comments {
		if start, end, found := findCommand(comment, name); found {
			n.Comments[i] = comment[:start] + command + comment[end:]
			return
		}
	}
	if len(n.Comments) == 0 {
		n.Comments = []string{command}
		return
	}
	n.Comments[0] = command + " " + n.Comments[0]
}

// findCommand returns the bounds of a command, brackets included.
func findCommand(comment, name string) (start, end int, ok bool) {
	for {
		i := strings.Index(comment[end:], "[%"+name)
		if i < 0 {
			return 0, 0, false
		}
		start = end + i
		end = start + len("[%") + len(name)
		length := strings.IndexByte(comment[end:], ']')
		if length < 0 {
			return 0, 0, false
		}
		// Some programs put no space after the name, as in [%cslGe4].
		if next := comment[end]; next != '_' && (next < 'a' || next > 'z') {
			return start, end + length + 1, true
		}
	}
}

// Clock returns the time that the player had left after the move, from its
// [%clk h:mm:ss] command.
func (n *Node) Clock() (left time.Duration, ok bool) {
	text, _ := n.Command("clk")
	parts := strings.Split(text, ":")
	if len(parts) != 3 {
		return 0, false
	}
	for _, part := range parts {
		if _, err := strconv.ParseUint(strings.Replace(part, ".", "", 1), 10, 64); err != nil {
			return 0, false
		}
	}
	left, err := time.ParseDuration(parts[0] + "h" + parts[1] + "m" + parts[2] + "s")
	return left, err == nil
}

// SetClock records the time left after the move, rounded down to a tenth of a
// second.
func (n *Node) SetClock(left time.Duration) {
	tenths := max(left, 0) / (time.Second / 10)
	text := fmt.Sprintf("%d:%02d:%02d", tenths/36000, tenths/600%60, tenths/10%60)
	if tenths%10 != 0 {
		text += fmt.Sprintf(".%d", tenths%10)
	}
	n.SetCommand("clk", text)
}
