package wire

// Host describes the running program to the browser of its own machine.
type Host struct {
	// Controls says that this caller may let others join, and quit. Without it, the rest is empty.
	Controls bool `json:"controls"`
	// Open says that other devices on the network can connect.
	Open bool `json:"open"`
	// Addresses are those that they can open, the likeliest first. With no network there is none.
	Addresses []string `json:"addresses"`
}

// Joining lets other devices connect, or drops them.
type Joining struct {
	Open *bool `json:"open"`
}
