"""Run whole programs as 32-bit Arm or Thumb code under qemu, under each SjLj policy."""
