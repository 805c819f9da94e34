// Small controls that ImGui lacks.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "ui/theme.h"

namespace mote::studio {

enum class Icon : std::uint8_t { Play, Pause, Start, Back, Forward, Plus, Cross, Range };

// Users' text goes through these, and is never read as a format or as one of ImGui's ids.
void put_text(std::string_view text, ImU32 color = kInk);
void put_wrapped(std::string_view text, ImU32 color = kInk);
void put_heading(std::string_view text);
void draw_clipped(ImVec2 min, ImVec2 max, std::string_view text, ImU32 color, float align = 0);
bool text_item(std::string_view text, bool is_selected, ImVec2 size = {0, 0});

inline constexpr double kHintDelay = 0.4;  // seconds

// For the last item, once the mouse has rested on it.
void hint(std::string_view text);

// A quiet one has no frame until it is hovered.
bool icon_button(const char* id, Icon icon, std::string_view help, bool is_quiet = false,
                 ImU32 color = kInk);
bool toggle_button(const char* label, bool is_on, std::string_view help, float width = 0);

// Puts the label in a column of this width, and the cursor after it.
void put_label(std::string_view label, float width, ImU32 color = kInk);

// Changes `text` and gives true once the typing is done, by Enter or by a click elsewhere.
bool text_field(const char* id, std::string& text, float width, const char* example = "");

// For the first frames of a popup, in which its layout is not settled and it drops the focus.
bool is_opening();

// Closes the last menu, dropdown or picker that was opened. It gives whether there was one.
bool close_popup();

bool is_enter_pressed();
bool is_escape_pressed();
bool is_typing();
bool is_typing_in(const char* id);
// The next field of this id takes the keyboard in this frame.
void start_typing_in(const char* id);
void end_typing();

}  // namespace mote::studio
