list(APPEND sources
  post/bloom.cpp
  post/post_stack.cpp)
list(APPEND shaders
  post/shaders/bloom_down.frag
  post/shaders/bloom_source.frag
  post/shaders/bloom_up.frag
  post/shaders/fullscreen.vert
  post/shaders/output_linear.frag
  post/shaders/output_srgb.frag)
