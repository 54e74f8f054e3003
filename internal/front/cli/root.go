package cli

import (
	"github.com/spf13/cobra"
)

func (a *app) rootCommand() *cobra.Command {
	root := a.command("autrait", "cli.root")
	root.Args = a.noSuchCommand
	a.serveByDefault(root)
	root.AddCommand(
		a.checkCommand(),
		a.convertCommand(),
		a.importCommand(),
		a.findCommand(),
		a.serveCommand(),
		a.playCommand(),
		a.peopleCommand(),
		a.explainCommand(),
		a.diagramCommand(),
		a.canmateCommand(),
		a.perftCommand(),
		a.reviewCommand(),
		a.pairCommand(),
		a.standingsCommand(),
		a.learnCommand(),
		a.puzzlesCommand(),
		a.uciCommand(),
		a.benchCommand(),
		a.backupCommand(),
		a.exportCommand(),
		a.restoreCommand(),
		a.migrateCommand(),
		a.reindexCommand(),
	)
	a.addGlobalFlags(root)
	a.addHelp(root)
	return root
}
