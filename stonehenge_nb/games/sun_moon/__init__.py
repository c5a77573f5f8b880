"""Sun & Moon: two cults race to raise the trilithons."""
