"""The pictures, sounds and film of the example world, in the style of cut paper."""
