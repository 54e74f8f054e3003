// Package faults holds only tests. They run real autrait processes, and a real PostgreSQL, and
// kill, freeze, starve and disconnect them while games are being played, and classes and events are run.
//
// The processes are the test binary itself, so they run under the race detector when the tests do.
package faults
