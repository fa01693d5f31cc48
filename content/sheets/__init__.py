"""Questions in spreadsheets: reading, importing and exporting."""
