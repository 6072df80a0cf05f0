"""The hotel's sounds, synthesised from noise and sine waves."""
