brazier:
  layers:
    - name: flames
      rate: 35
      raduis: 0.2
