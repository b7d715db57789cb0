"""Why a course gets another figure: the slips and the settings that give it."""
