// Typesonly uses the engine's types and constants, and never searches.
package main

import (
	"fmt"

	"github.com/autrait/autrait/engine"
)

func main() {
	fmt.Println(engine.Request{Level: engine.MaxLevel}, engine.Result{}, engine.Options{}, engine.ErrNoMove)
}
