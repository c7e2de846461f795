"""Games from the files that people write on `GridRules`. Only `--rules` ever loads one."""
