#pragma once

void reset_idle(void);
