package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"
)

// usage is what some processes have taken of the machine.
type usage struct {
	cpu            time.Duration
	resident, peak int // megabytes
}

func (c *cluster) usage() (total usage) {
	for _, n := range c.nodes {
		u := usageOf(n.process.Process.Pid)
		total = usage{total.cpu + u.cpu, total.resident + u.resident, total.peak + u.peak}
	}
	return total
}

// usageOf returns zeros where there is no /proc.
func usageOf(pid int) usage {
	const tick = 10 * time.Millisecond
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	field := func(text []byte, after string, index int) (n int) {
		_, rest, _ := strings.Cut(string(text), after)
		if fields := strings.Fields(rest); index < len(fields) {
			n, _ = strconv.Atoi(fields[index])
		}
		return n
	}
	return usage{
		cpu:      time.Duration(field(stat, ") ", 11)+field(stat, ") ", 12)) * tick, // user and system
		resident: field(status, "VmRSS:", 0) >> 10,
		peak:     field(status, "VmHWM:", 0) >> 10,
	}
}
