name: On the moon
gravity: 900
seconds: 45
