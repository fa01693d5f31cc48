"""The parts of `ContentAdmin`, one for each job. Each extends django-simple-history's admin."""
